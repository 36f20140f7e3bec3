import { RECORD } from "../state.js";

const ownOf = ({ level, flags }) => JSON.stringify([level, ...RECORD.map((key) => flags[key])]);

/** A character has one level and one record, whichever of its forms is asked. */
export function* formsAgree({ after: { actors } }) {
  for (const form of Object.values(actors)) {
    const [found, wanted] = [form, actors[form.self]].map(ownOf);
    if (found !== wanted) yield `${form.name} has ${found}, and its original ${wanted}`;
  }
}
