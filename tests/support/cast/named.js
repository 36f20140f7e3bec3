export * from "../../../practice/cast/named.js";
