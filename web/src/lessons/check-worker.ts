/** Checks hand-ins away from the page, which can then show progress and cancel. */

import { loadCore } from "../engine/module";
import { createEngine } from "../engine/session";
import { siteReader } from "../engine/site-reader";
import { serve } from "../runtime/workers";
import { checkService } from "./checker";

serve(async (site) => checkService(createEngine(await loadCore(), siteReader(site))));
