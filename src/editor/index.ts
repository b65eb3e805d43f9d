export { DocumentController } from './document-controller.ts';
export { isClaimed, onClaimChange } from './fields/ownership.ts';
export type { Host } from './host.ts';
export { removeOrphanedOverlays } from './ui/overlay.ts';
