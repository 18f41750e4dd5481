/** The table's script. It knows no rules: the server's markup says what may be done. */

import { listenForKeys } from "./keys.js";
import { listenForSkips } from "./motion.js";
import { listenForMoves } from "./sending.js";
import { listenForTaps } from "./taps.js";
import { listenForUpdates, welcome } from "./updates.js";

// First, because a tap that skips ahead must do nothing else.
listenForSkips();
listenForTaps();
listenForKeys();
listenForMoves();
listenForUpdates();
welcome();
