"""Death by Cantaloupe for programs: tensors, sampled deals, a picture and a description."""
