declare const EDITION: { name: string; files: { path: string; integrity: string; size: number }[] };
