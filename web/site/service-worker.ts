// Keeps the site's files, so that it opens with no network. It never touches the user's work.
import { precacheAndRoute, type PrecacheEntry } from "workbox-precaching";

declare const FILES: PrecacheEntry[];
declare function skipWaiting(): Promise<void>;
declare const clients: { claim(): Promise<void> };

precacheAndRoute(FILES, { ignoreURLParametersMatching: [/./] });

// An open page is whole in itself, so a new version need not wait for it to close.
addEventListener("install", () => void skipWaiting());
addEventListener("activate", () => void clients.claim());
