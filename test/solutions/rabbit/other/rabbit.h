// Leans on its includer for <string> and the namespace, as many students' headers do.
void rabbit(string input, string output);
