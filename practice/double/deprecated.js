/** The helpers of `dnd5e.utils` whose 5.3 forms 6.1 has deprecated. */
import * as utils from "./utils.js";

/** dnd5e only warns. An error fails the test, while there is still time to mend the call. */
const report = (what, until) => console.error(`${what} is deprecated, and goes in dnd5e ${until}.`);

const withUnit = (name) => (value, from, third, fourth) => {
  const { to, legacy = true, strict = false } = typeof third === "string" ? { ...fourth, to: third } : third;
  if (legacy || typeof third === "string") report(`${name} without { to, legacy: false }`, "6.3");
  const converted = utils[name](value, from, to, { strict });
  return legacy ? converted : { value: converted, unit: to };
};

export const utilsOf6 = {
  ...utils,
  convertLength: withUnit("convertLength"),
  convertWeight: withUnit("convertWeight"),
  getTargetDescriptors() {
    report("getTargetDescriptors", "6.2");
    return utils.getTargetDescriptors();
  },
};
