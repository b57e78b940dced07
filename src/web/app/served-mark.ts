/** Only `parlour play --web` puts this in the page. Its content is the module's path. */
export const servedModule = globalThis.document?.querySelector<HTMLMetaElement>('meta[name=parlour-module]');
