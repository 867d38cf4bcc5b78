#define RT(name) cuda##name
#define OWN(name) own##name
int ownFree;
int use(void **p) { return RT(Malloc)(p, 4) + RT(Free)(*p) + OWN(Free); }
