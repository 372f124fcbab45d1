import type { Facts } from "../../catalog/facts.js";
import type { Exception, Failure, Frame } from "../../failures/failure.js";
import { maskCommand } from "../../log/secrets/command.js";
import { maskSecrets } from "../../log/secrets/mask.js";

function maskException({ type, message, cause }: Exception): Exception {
  const masked = { type: maskSecrets(type), message: maskSecrets(message) };
  return cause ? { ...masked, cause: maskException(cause) } : masked;
}

function maskFrame(frame: Frame): Frame {
  return { ...frame, file: maskSecrets(frame.file), function: frame.function && maskSecrets(frame.function) };
}

/**
 * Masks a failure before it is matched, so that no capture can carry a secret into an explanation. `readLog` has masked
 * most texts already, but not a title, and not what appears only once a record's escapes are decoded.
 */
export function maskFailure<Found extends Failure>(failure: Found): Found {
  const { root, exception, frames, consequences, nearby } = failure;
  const masked = {
    ...failure,
    root: { ...root, text: maskSecrets(root.text) },
    exception: exception && maskException(exception),
  };
  // The other texts are many and seldom hold a secret, so they are first searched all at once.
  const texts = new Set([...consequences, ...nearby]);
  for (const frame of frames) texts.add(frame.file).add(frame.function ?? "");
  const joined = [...texts].join("\n\n");
  if (maskSecrets(joined) === joined) return masked;
  return {
    ...masked,
    frames: frames.map(maskFrame),
    consequences: consequences.map(maskSecrets),
    nearby: nearby.map(maskSecrets),
  };
}

/** Masks the two facts that are free text: the command, and the model that it names. */
export function maskFacts(facts: Facts): Facts {
  const { command, model } = facts;
  return { ...facts, ...(command && { command: maskCommand(command) }), ...(model && { model: maskSecrets(model) }) };
}
