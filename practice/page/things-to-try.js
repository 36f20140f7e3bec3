/**
 * The "Things to try". Each starts from the sample world as it was first set, so none depends on another.
 * Its `dice` are loaded, and `arrange` runs in the GM's seat. Then `seat` comes to the front, with its `tab` or `sheet`
 * open and the tokens in `select` and `target`, and `open` runs there.
 * `next` says what to do, for both editions or for each, with the names of buttons between asterisks.
 */
import { MODULE_ID } from "./page.js";

const api = () => game.modules.get(MODULE_ID).api;
const actor = (name) => game.actors.getName(name);
const token = (name) => canvas.scene.tokens.getName(name);

function place(name, column, row) {
  const { size } = canvas.grid;
  return token(name).move({ x: column * size, y: row * size, action: "displace" });
}

async function planRoute({ road = false } = {}) {
  await game.settings.set(MODULE_ID, "trackSupplies", true);
  const legs = [
    { terrain: "forest", miles: 72, road, place: "Old Bridge" },
    { terrain: "swamp", miles: 48, place: "Redwater" },
  ];
  await api().journey.plan({ name: "To Redwater", legs });
}

async function askPlayers() {
  await planRoute();
  const party = ["Korga", "Bryn", "Sylvi", "Pip"].map(actor);
  await api().travel.ask({
    actors: party.map((each) => (each.name === "Sylvi" ? { actor: each, task: "navigate" } : each)),
  });
}

export const THINGS_TO_TRY = [
  {
    title: "Grapple and drag",
    about: "Korga hauls a bandit away.",
    picture: "korga",
    seat: "Player",
    select: "Korga",
    target: "Bandit 1",
    dice: [6, 15],
    next: "Right-click Korga, pick *Grapple* and roll with *Normal*. Once she has won, drag her a few squares down: the bandit comes along, and the card says that her speed is halved.",
  },
  {
    title: "Squeeze through",
    about: "An ogre in a 5 ft corridor.",
    picture: "ogre",
    seat: "GM",
    arrange: () => token("Ogre").update({ hidden: false }),
    select: "Ogre",
    next: "Drag the ogre left into the corridor: the ruler charges double there, and he is marked as Squeezing. Drag him on into the hall, or use the arrow keys, and the mark goes.",
  },
  {
    title: "A bite that holds",
    about: "The crocodile catches Pip.",
    picture: "crocodile",
    seat: "GM",
    arrange: () => place("Pip", 3, 10),
    sheet: "Crocodile",
    select: "Crocodile",
    target: "Pip",
    dice: [17],
    next: {
      legacy:
        "Click *Use* beside the crocodile's Bite, roll with *Normal*, and click *Hold Pip* in the chat. Pip is Grappled and Restrained, and can try to *Escape* from the new card.",
      modern:
        "Click *Use* beside the crocodile's Bite, roll with *Normal*, and click *Apply* on the Bite's card. Pip is Grappled and Restrained, and can try to *Escape* from the new card.",
    },
  },
  {
    title: "Sleep in plate",
    about: "A long rest that gives less.",
    picture: "bryn",
    seat: "Player",
    arrange: () => actor("Bryn").applyDamage(20),
    sheet: "Bryn",
    next: "Click Bryn's *Long rest*, compare a night in the plate with a night out of it, and *Rest* in it. The card says what the armor cost: fewer hit dice, and the exhaustion stays.",
  },
  {
    title: "Plan a journey",
    about: "How long, and what to pack.",
    picture: "party",
    seat: "GM",
    // Off the road, a forest allows no Fast pace to compare.
    arrange: () => planRoute({ road: true }),
    open: () => api().travel.open(),
    next: "The 120 miles to Redwater are under *Route*. Click *Forecast* to compare the paces: how many days, what to pack, when supplies run out, and who arrives exhausted.",
  },
  {
    title: "A morning on the road",
    about: "The players choose their day.",
    picture: "pip",
    seat: "Player",
    arrange: askPlayers,
    next: "On the card in the chat, set Korga's task to *Forage*. Then take the *GM seat* and open *Travel day*: the choice is there, and *Apply* plays the day.",
  },
  {
    title: "Get lost",
    about: "Only the GM's log knows.",
    picture: "sylvi",
    seat: "GM",
    arrange: askPlayers,
    open: () => api().travel.open(),
    dice: [1, 5],
    next: "Click *Apply*: Sylvi fails to navigate, and the party makes 12 miles while the players believe 24. Open the log in the *Journal* tab of each seat, and see that only the GM has a page with the truth.",
  },
  {
    title: "An ambush in camp",
    about: "Who is awake, and in armor?",
    picture: "goblin",
    seat: "GM",
    async arrange() {
      await game.time.set(22 * 3600);
      await api().travel.setTerrain("forest", { chance: 20 });
      await api().camp.begin({ terrain: "forest" });
    },
    open: () => api().camp.open(),
    // A quiet watch; an encounter, with its distance and its hour; a quiet watch.
    dice: [90, 5, 3, 3, 2, 90],
    next: "Click *Run to dawn*: an encounter stops the night, and its card says who is on watch. *Loud noise* wakes the sleepers, still Prone, and *Run to dawn* again shows what rest each one got.",
  },
  {
    title: "A costly spell",
    about: "Revivify needs its diamond.",
    picture: "bryn",
    seat: "Player",
    arrange: () => actor("Bryn").update({ "system.spells.spell3": { value: 2, override: 2 } }),
    sheet: "Bryn",
    next: "*Cast* Bryn's Revivify and confirm with *Cast Spell*: the card shows that the diamond is used up. *Cast* it again, and the spell stops for want of another.",
  },
  {
    title: "Armor in a fight",
    about: "Plate takes ten minutes.",
    picture: "bandit",
    seat: "GM",
    async arrange() {
      await actor("Bryn")
        .items.getName("Plate Armor")
        .update({ "system.equipped": false }, { [MODULE_ID]: true });
      await place("Bandit 3", 8, 6);
      await CONFIG.Token.documentClass.createCombatants(["Bryn", "Bandit 3"].map(token));
      await game.combat.rollAll();
      await game.combat.startCombat();
    },
    sheet: "Bryn",
    next: "Click *Equip* beside Bryn's Plate Armor: a countdown starts, and the AC stays at 10. *Next round* in the *Combat* tab takes 6 seconds off it, and *+10 min* above the map gets the armor on.",
  },
  {
    title: "Make the rules yours",
    about: "Every switch and figure.",
    picture: "stranger",
    seat: "GM",
    tab: "Settings",
    open: () => new (game.settings.menus.get(`${MODULE_ID}.houseRules`).type)().render({ force: true }),
    next: "Search for “water”, change its DC and *Save*. A card lists the change with an *Undo*, and the *DM screen* above the map now has your figure under *Food and water*.",
  },
];

export const thingCalled = (title) => THINGS_TO_TRY.find((thing) => thing.title === title);
