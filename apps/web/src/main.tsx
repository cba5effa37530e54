import { render } from "preact";
import { App } from "./app";
import { followAddress } from "./navigation";
import "./styles/theme.css";
import "./styles/layout.css";
import "./styles/controls.css";
import "./styles/overlays.css";
import "./styles/board.css";
import "./styles/mines.css";

const root = document.getElementById("page");
if (!root) throw new Error("index.html has no element for the page");
followAddress();
render(<App />, root);
