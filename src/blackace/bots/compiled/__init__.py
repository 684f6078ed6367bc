"""`greedy` and `casual` on the kernel, as sparring partners. Tests hold them to the originals."""
