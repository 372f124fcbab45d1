export declare function trackerOf(packageName: string): string | null;
