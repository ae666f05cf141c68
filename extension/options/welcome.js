import { showSetup } from "./setup.js";

showSetup();
