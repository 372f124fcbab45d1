export { checkoutSource } from "./cli-input-checkout-files.js";
