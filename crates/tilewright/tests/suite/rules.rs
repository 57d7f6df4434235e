//! Every rule, with every question.
