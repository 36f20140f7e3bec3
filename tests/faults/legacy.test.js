import { playGames } from "./games.js";

playGames("legacy");
