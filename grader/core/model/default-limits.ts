/** The defaults of the limits on one upload, which a stored suite may lack. */
export const UPLOAD_LIMITS = { uploadMB: 256, uploadFiles: 1000, codeMB: 8, pathLength: 500 };

export const DISK_KB = 4096;
