import { loadAtlas } from '../src/core/atlas/atlas';

beforeAll(loadAtlas);
