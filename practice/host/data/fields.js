export { DataField } from "./field.js";
export * from "./model-fields.js";
export * from "./object-fields.js";
export * from "./scalar-fields.js";
