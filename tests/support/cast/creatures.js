export * from "../../../practice/cast/creatures.js";
