import './styles/tokens.css';
import './styles/base.css';
import { createRoot } from 'react-dom/client';
import { App } from './app/app.tsx';
import { installForOffline } from './app/offline.ts';
import { guardAgainstDoubleTaps } from './ui/double-tap.ts';

guardAgainstDoubleTaps();
const root = document.getElementById('root');
if (root) createRoot(root).render(<App />);
if (import.meta.env.PROD) addEventListener('load', installForOffline);
