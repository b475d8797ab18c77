/** The titles of the columns in a list of entries. `place` is a page, or the site that it belongs to. */
type Column = 'time' | 'key' | 'owner' | 'place' | 'value';
type Filter = 'page' | 'ownerKind' | 'keyPattern' | 'findHint';
/** `totals` is given `entries`, `owners` and `size`. */
type Usage = 'totals' | 'byKey' | 'byOwnerKind' | 'largestOwners';
type Wizard = 'describeTrouble' | 'otherAnswer';
type Privacy = 'keepNames' | 'namesKept' | 'neverLeaves';

/** What each application words in its own way, for a host to show. */
export type Term = Column | Filter | Usage | Wizard | Privacy;
