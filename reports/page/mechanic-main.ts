import { MechanicEditor } from "./editor.tsx";
import { showReport } from "./report-page.tsx";

showReport(document.querySelector("#page") ?? document.body, MechanicEditor);
