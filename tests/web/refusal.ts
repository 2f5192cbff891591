import { codeOf, explain } from "../../web/src/i18n/problems";

/** The code and the words with which `read` refuses its arguments. Neither, if it takes them. */
export function refusal(read, ...given) {
  try {
    read(...given);
  } catch (error) {
    return { code: codeOf(error), text: explain(error) };
  }
  return {};
}
