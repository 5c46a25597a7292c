// @ts-check
// Runs the page's cutChat for test_chat_cutting.py: JSON in, JSON out.

import { json } from "node:stream/consumers";

import { cutChat } from "../../../apps/web/src/golf_web/pages/play/chat.js";

const { reading, chats } = await json(process.stdin);
const answers = [];
for (const { text, hex } of chats) {
  const cutting = cutChat(text ?? new Uint8Array(Buffer.from(hex, "hex")), reading);
  answers.push(
    await cutting.then(
      (bytes) => ({ sent: Buffer.from(bytes).toString() }),
      (error) => ({ refused: error.message }),
    ),
  );
}
process.stdout.write(JSON.stringify(answers));
