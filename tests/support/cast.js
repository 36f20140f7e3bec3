/** The creatures and items of the practice table. Their reference is at the top of practice/cast/index.js. */
export * from "../../practice/cast/index.js";
