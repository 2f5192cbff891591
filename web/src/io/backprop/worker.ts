/** A large batch takes seconds to check, so it is done apart from the page and from training. */

import { loadCore } from "../../engine/module";
import { serveWithoutWords } from "../../runtime/workers";
import { checkGradients } from "./check";

const start = async () => ({ check: checkGradients.bind(null, await loadCore()) });

export type BackpropService = Awaited<ReturnType<typeof start>>;

serveWithoutWords(start);
