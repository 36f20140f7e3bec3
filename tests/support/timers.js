export { Timers } from "../../practice/timers.js";
