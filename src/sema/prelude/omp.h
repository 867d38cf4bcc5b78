// OpenMP's everyday functions. The real header comes with GCC or with a package of its own, and
// libclang would not find it on most machines.
#ifndef CU2HIP_OMP_H
#define CU2HIP_OMP_H

typedef struct omp_lock_t {
  void *state;
} omp_lock_t;

#ifdef __cplusplus
extern "C" {
#endif
int omp_get_thread_num(void), omp_get_num_threads(void), omp_get_max_threads(void);
int omp_get_num_procs(void), omp_in_parallel(void);
void omp_set_num_threads(int), omp_set_dynamic(int), omp_set_nested(int);
void omp_init_lock(omp_lock_t *), omp_destroy_lock(omp_lock_t *);
void omp_set_lock(omp_lock_t *), omp_unset_lock(omp_lock_t *);
double omp_get_wtime(void), omp_get_wtick(void);
#ifdef __cplusplus
}
#endif

#endif
