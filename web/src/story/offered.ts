export const storyRunning = (): boolean => false;
