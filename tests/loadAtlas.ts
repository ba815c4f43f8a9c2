import { loadAtlas } from '../src/core/atlas/atlas';

// Jest awaits a function that is exported this way, before a test file sails as it is imported.
module.exports = loadAtlas;
