let a; // lacks syntax newer than ES5
