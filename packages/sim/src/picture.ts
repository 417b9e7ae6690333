export { type Arrow, boardArrows } from './picture/arrows.js';
export { diskColour, diskInk } from './picture/colours.js';
export { type Callout, numberSize, placeCallouts, type PlacedDisk, placeDisk, placeDisks } from './picture/disks.js';
export { boardGeometry, fitName, type Geometry, nearestPeg, pegX } from './picture/geometry.js';
export { type AnimationFrame, animationFrames } from './picture/svg/animation.js';
