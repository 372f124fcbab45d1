import type { Facts } from "../../catalog/facts.js";
import type { Exception, Failure, Frame } from "../../failures/failure.js";
import { maskSecrets } from "../../log/secrets/mask.js";

function maskException({ type, message, cause }: Exception): Exception {
  const masked = { type: maskSecrets(type), message: maskSecrets(message) };
  return cause ? { ...masked, cause: maskException(cause) } : masked;
}

function maskFrame(frame: Frame): Frame {
  return { ...frame, file: maskSecrets(frame.file), function: frame.function && maskSecrets(frame.function) };
}

/** Masking comes before matching, so that no capture can carry a secret into an explanation. */
export function maskFailure<Found extends Failure>(failure: Found): Found {
  const { frames, consequences, nearby } = failure;
  // The log was masked as it was read, so one search of all these nearly always shows that nothing is left to do.
  const texts = new Set([...consequences, ...nearby]);
  for (const frame of frames) texts.add(frame.file).add(frame.function ?? "");
  const all = [...texts].join("\n\n");
  const rest = maskSecrets(all) !== all && {
    frames: frames.map(maskFrame),
    consequences: consequences.map(maskSecrets),
    nearby: nearby.map(maskSecrets),
  };
  return {
    ...failure,
    root: { ...failure.root, text: maskSecrets(failure.root.text) },
    exception: failure.exception && maskException(failure.exception),
    ...rest,
  };
}

/** The command, and the model that it names, are the only facts that are free text. */
export function maskFacts(facts: Facts): Facts {
  const { command, model } = facts;
  return { ...facts, ...(command && { command: maskSecrets(command) }), ...(model && { model: maskSecrets(model) }) };
}
