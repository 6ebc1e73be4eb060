/** In a trace, the key under which an instance has the name of its class. No code would give a property this name. */
export const CLASS_NAME = "\0class";
