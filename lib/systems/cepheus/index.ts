import type { System } from '@/lib/engine/system';
import { builtInSystem } from '@/lib/language/load';
import text from './game.text';

export const cepheus: System = builtInSystem('cepheus', text);
