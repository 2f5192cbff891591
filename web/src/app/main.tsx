import "./styles/base.css";
import "./styles/widgets.css";
import "./widgets/card.css";
import "./styles/layout.css";
import "./shell/header.css";
import "./shell/transport.css";
import "./shell/panels.css";
import "./controls/controls.css";
import "./result/result.css";
import "./loss/loss.css";
import "./network/network.css";
import { render } from "preact";
import { hasSimd } from "../engine/support";
import { shellText } from "../i18n/shell";
import { App } from "./shell/app";
import { listenForShortcuts } from "./shell/shortcuts";
import { followAddress } from "./state/address";
import { acceptDropsAndPastes } from "./state/intake";
import { keepForOffline } from "./state/offline";

const root = document.getElementById("app") as HTMLElement;
root.replaceChildren();
if (hasSimd()) {
  render(<App />, root);
  listenForShortcuts();
  acceptDropsAndPastes();
  void followAddress().then(keepForOffline);
} else {
  render(
    <p class="hint" role="alert">
      {shellText().noSimd}
    </p>,
    root,
  );
}
