/** Splits a preview's time between the module, with the calls that it makes, and the stand-in and system around it. */
export function splitClock({ CONFIG, Hooks }) {
  const spent = { ours: 0, theirs: 0 };
  let [owner, since] = ["theirs", 0];
  function handTo(next) {
    const [now, previous] = [performance.now(), owner];
    spent[owner] += now - since;
    [owner, since] = [next, now];
    return previous;
  }
  function charge(object, key, to) {
    const original = object[key];
    object[key] = function (...args) {
      const previous = handTo(to);
      const result = original.apply(this, args);
      handTo(previous);
      return result;
    };
  }
  const { prototype } = CONFIG.Token.objectClass;
  for (const method of [
    "_getDragWaypointPosition",
    "findMovementPath",
    "constrainMovementPath",
    "measureMovementPath",
  ]) {
    charge(prototype, method, "ours");
    charge(Object.getPrototypeOf(prototype), method, "theirs");
  }
  for (const question of ["Blocking", "Difficult"]) {
    for (const listener of Hooks.events[`dnd5e.determineOccupiedGridSpace${question}`]) charge(listener, "fn", "ours");
  }
  // Processor time is too slow to read at each hand-over, so it is read once and shared out as the time on the clock was.
  return (work, runs) => {
    Object.assign(spent, { ours: 0, theirs: 0 });
    const start = process.cpuUsage();
    since = performance.now();
    for (let run = 0; run < runs; run++) work(run);
    handTo("theirs");
    const { user, system } = process.cpuUsage(start);
    const scale = Math.min(1, (user + system) / 1000 / (spent.ours + spent.theirs)) / runs;
    return { ours: spent.ours * scale, theirs: spent.theirs * scale };
  };
}
