// The project's own header, with the name of one of the toolkit's.
int own();
