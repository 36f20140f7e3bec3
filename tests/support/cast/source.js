export * from "../../../practice/cast/source.js";
