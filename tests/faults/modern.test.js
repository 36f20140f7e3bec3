import { playGames } from "./games.js";

playGames("modern");
