import { resolve } from 'node:path';
import type { OpenRequest } from '../../engine/api/protocol.ts';
import { launchVariable, type Launch } from '../launch.ts';

/**
 * What this process was started to open: from the command, or else from Explorer, which passes paths. They
 * are made absolute, since an instance that is already running has another working folder.
 */
export function takeOwnRequest(): OpenRequest {
  const launch = process.env[launchVariable];
  // It may hold a password, which Chromium's processes would inherit.
  Reflect.deleteProperty(process.env, launchVariable);
  const paths = process.argv.slice(process.defaultApp ? 2 : 1).filter((arg) => !arg.startsWith('-'));
  const request = launch ? (JSON.parse(launch) as Launch).request : { inputs: paths };
  return { ...request, inputs: request.inputs.map((input) => (isAddress(input) ? input : resolve(input))) };
}

/** A drive letter is one character, and a scheme is longer. */
const isAddress = (input: string) => /^[a-z][\w+.-]+:\/\//i.test(input);
