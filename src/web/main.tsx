import './styles/tokens.css';
import './styles/base.css';
import { createRoot } from 'react-dom/client';
import { App } from './app/app.tsx';
import { installForOffline } from './app/offline.ts';
import { servedModule } from './app/served-mark.ts';
import { guardAgainstDoubleTaps } from './ui/double-tap.ts';

guardAgainstDoubleTaps();
const root = document.getElementById('root');
if (root) createRoot(root).render(<App />);
if (servedModule)
  import('./app/served-module.ts').then(({ followModule }) => followModule(servedModule?.dataset.version));
else if (import.meta.env.PROD) addEventListener('load', installForOffline);
