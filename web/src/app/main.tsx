import "./styles/base.css";
import "./styles/widgets.css";
import "./styles/layout.css";
import "./controls/controls.css";
import "./result/result.css";
import "./loss/loss.css";
import { render } from "preact";
import { App } from "./shell/app";
import { listenForShortcuts } from "./shell/shortcuts";
import { followAddress } from "./state/address";
import { acceptDropsAndPastes } from "./state/intake";

const root = document.getElementById("app") as HTMLElement;
root.replaceChildren();
render(<App />, root);
listenForShortcuts();
acceptDropsAndPastes();
void followAddress();
