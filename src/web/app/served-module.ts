// What the page does while `parlour play --web` serves it a module.
import { FAULT_CHANNEL, servedUrl } from '../../platform/served-module.ts';
import { notify } from './notices.ts';

const ASK_EVERY_MS = 400;

/** Shows the module's faults, and reloads the page once the module is no longer at this version. */
export async function followModule(version: string | undefined): Promise<void> {
  new BroadcastChannel(FAULT_CHANNEL).onmessage = ({ data }) => notify(data, 'problem');
  for (;;) {
    const response = await fetch(servedUrl('state')).catch(() => undefined);
    if (!response?.ok) break;
    if ((await response.text()) !== version) return location.reload();
    await new Promise((resolve) => setTimeout(resolve, ASK_EVERY_MS));
  }
  notify('"parlour play --web" has stopped. Run it again, and open the address that it prints.', 'problem');
}
