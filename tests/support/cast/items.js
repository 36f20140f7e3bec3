export * from "../../../practice/cast/items.js";
