export const CELL = 100;
/** A block of the dungeon is 6 cells square. */
export const BLOCK = 6;

export function seeded(seed) {
  return () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}

/**
 * Rows of rooms, with a corridor one cell wide below each row and a doorway from each room. Walls are drawn a cell at a
 * time and a little crooked. More walls make a larger dungeon, not a denser one.
 */
export function dungeon(count) {
  const random = seeded(1);
  const corner = (x, y) => [x, y].map((cells) => Math.round(cells * CELL + random() * 6 - 3));
  const side = Math.ceil(Math.sqrt(count / 16));
  const walls = [];
  for (let block = 0; walls.length < count; block++) {
    const [left, top] = [(block % side) * BLOCK, Math.floor(block / side) * BLOCK];
    const add = (x, y, across, down) =>
      walls.push({ c: [...corner(left + x, top + y), ...corner(left + x + across, top + y + down)] });
    for (let x = 0; x < BLOCK; x++) for (const y of x === 2 ? [0] : [0, 5]) add(x, y, 1, 0);
    for (let y = 0; y < 5; y++) add(0, y, 0, 1);
  }
  return { walls: walls.slice(0, count), width: side * BLOCK, height: Math.floor(count / 16 / side) * BLOCK };
}
