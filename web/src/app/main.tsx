import { Client } from "../engine/client";
new Client(location.href);
