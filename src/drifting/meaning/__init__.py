"""What typed words mean, judged offline by a small table of word vectors."""
