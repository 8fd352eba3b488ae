def plain(text): return text
def rough(text, n): return text[:n]
